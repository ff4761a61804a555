// A dreidel that holds a XIAO nRF52840 Sense and a LiPo cell. Millimetres and grams. See hardware.md.
//   openscad -D 'part="body"' -o body.stl shell.scad
//   openscad -D 'part="lid"' -o lid.stl shell.scad
// After any change, run check.py.

/* [What to make] */
// body and lid come out as they are printed; the others stand as in play.
part = "picture"; // [body, lid, picture, body_in_place, lid_in_place, board, cell]
fourth_letter = "shin"; // [shin, pey]

/* [Shape] */
width = 26;
height = 38.5;
corner = 2;
// It spins on a smaller ball that stands out of the round bottom. On the large one it would lie down at once.
tip_radius = 8;
tip_length = 2;
handle_diameter = 5;
handle_length = 17;
letter_height = 13;
letter_depth = 0.6;

/* [What it holds: thickness, width, length] */
board = [4.5, 17.8, 22.5];
board_grams = 2.1;
cell = [4, 15, 23];
cell_grams = 2.3;
// From the back of the board to the middle of the sensor, which is about the board's centre of mass too.
sensor_height = 1.6;
// The firmware's rpm estimate assumes this distance between the sensor and the axis.
sensor_radius = 2.1;
// Between board and cell: insulation, solder joints, and room for the cell to swell.
padding = 1.5;

/* [Printing] */
// g/cm3; solid PLA
density = 1.24;
clearance = 0.3;
lid_clearance = 0.1;
lid_thickness = 3;
rim = 1.6;
screw_pilot = 1.7;

/* [Hidden] */
$fn = 24;
smooth = 96;
bit = 0.01;

// The ball reaches the corners, so there is no facet or cone on which it could come to rest.
ball = (width / 2 - corner) * sqrt(2) + corner + 0.1;
ball_z = ball + tip_length;
floor_z = height - lid_thickness;
lid_width = width - 2 * rim;
screw_at = lid_width / 2 - 2.8;

// Board and cell stand back to back along x, with the USB socket just under the lid.
back_x = sensor_radius - sensor_height;
board_pocket = board + [clearance, 2 * clearance, clearance];
cell_pocket = cell + [padding + clearance, 2 * clearance, clearance];

// The pockets take away more weight than their contents bring, and not evenly. A blind slot makes up the difference.
function plastic(size) = size.x * size.y * size.z * density / 1000;
moment = board_grams * sensor_radius - plastic(board_pocket) * (back_x + board_pocket.x / 2)
    + cell_grams * (back_x - padding - cell.x / 2) - plastic(cell_pocket) * (back_x - cell_pocket.x / 2);
trim_x = sign(moment) * (lid_width / 2 - 2.5);
trim = [3, 12];
trim_depth = moment == 0 ? 0 : moment / trim_x / plastic([trim.x, trim.y, 1]);

pockets_reach = max(back_x + board_pocket.x, cell_pocket.x - back_x);
assert(pockets_reach < lid_width / 2 - 3.3 - trim.x / 2, "Board and cell are too thick: raise width");
assert(max(board_pocket.y, cell_pocket.y) < lid_width - 2, "Board or cell is too wide: raise width");
assert(max(board_pocket.z, cell_pocket.z) < floor_z - ball / 2, "Board or cell is too long: raise height");
assert(trim_depth < floor_z - ball / 2, "It cannot be balanced: choose a cell that weighs about as much as the board");
echo(ball_z = ball_z, tip_radius = tip_radius, density = density, sensor_radius = sensor_radius, board_grams = board_grams, cell_grams = cell_grams);

// Each letter is strokes through points from -1 to 1, so no font is needed.
strokes = [
    ["nun", [[[-0.2, 1], [0.2, 1], [0.4, 0.8], [0.4, -1], [-0.45, -1]]]],
    ["gimel", [[[-0.3, 1], [0.1, 1], [0.3, 0.8], [0.3, -0.2], [0.5, -1]], [[0.3, -0.2], [0, -0.8], [-0.5, -1]]]],
    ["hey", [[[-0.8, 1], [0.5, 1], [0.8, 0.7], [0.8, -1]], [[-0.65, 0.15], [-0.65, -1]]]],
    ["shin", [[[-1, 1], [-0.75, -1], [0.3, -1], [0.8, -0.5], [1, 1]], [[0.05, 1], [0, 0.3], [-0.3, -0.1], [-0.8, -0.25]]]],
    ["pey", [[[-0.2, 0.1], [-0.7, 0.1], [-0.7, 1], [0.4, 1], [0.75, 0.65], [0.75, -0.65], [0.4, -1], [-0.75, -1]]]],
];
assert(fourth_letter == "shin" || fourth_letter == "pey", "fourth_letter must be shin or pey");

module letter(name) {
    for (entry = strokes) if (entry[0] == name) for (line = entry[1]) for (i = [1 : len(line) - 1])
        hull() for (point = [line[i - 1], line[i]])
            translate(point * letter_height * 0.42) circle(d = letter_height * 0.16, $fn = 12);
}

module rounded_square(side, radius) {
    offset(radius) square(side - 2 * radius, center = true);
}

// A box that hangs from the lid's seat, from x onwards.
module hanging(x, size, above = 0) {
    translate([x, -size.y / 2, floor_z - size.z]) cube(size + [0, 0, above]);
}

module at_screws() {
    for (side = [-1, 1]) translate([side * screw_at, side * screw_at, 0]) children();
}

module letters(thickness) {
    names = ["nun", "gimel", "hey", fourth_letter];
    for (i = [0 : 3]) rotate(90 - 90 * i) translate([0, letter_depth - width / 2, height * 0.62]) rotate([90, 0, 0])
        linear_extrude(thickness) letter(names[i]);
}

module quarter(radius, centre_z) {
    polygon(concat([[0, centre_z]], [for (angle = [0 : 3 : 90]) [radius * sin(angle), centre_z - radius * cos(angle)]]));
}

module body() {
    difference() {
        intersection() {
            linear_extrude(height) rounded_square(width, corner);
            rotate_extrude($fn = smooth) hull() {
                quarter(tip_radius, tip_radius);
                quarter(ball, ball_z);
                translate([0, ball_z]) square([ball, height]);
            }
        }
        letters(letter_depth + 1);
        translate([0, 0, floor_z]) linear_extrude(height) rounded_square(lid_width, 1);
        hanging(back_x - bit, board_pocket + [bit, 0, 0], above = 1);
        hanging(back_x - cell_pocket.x, cell_pocket, above = 1);
        hanging(trim_x - trim.x / 2, [trim.x, trim.y, trim_depth], above = 1);
        at_screws() translate([0, 0, floor_z - 7]) cylinder(d = screw_pilot, h = 8);
    }
}

module lid() {
    difference() {
        union() {
            linear_extrude(lid_thickness) rounded_square(lid_width - 2 * lid_clearance, 1);
            rotate_extrude($fn = smooth / 2) {
                r = handle_diameter / 2;
                top = lid_thickness + handle_length;
                polygon([[0, 1], [r + 2, 1], [r + 2, lid_thickness], [r, lid_thickness + 2], [r, top - 1], [r - 1, top], [0, top]]);
            }
        }
        at_screws() {
            translate([0, 0, -1]) cylinder(d = 2.2, h = lid_thickness + 2);
            translate([0, 0, lid_thickness - 1.2]) cylinder(d1 = 2.1, d2 = 4.2, h = 1.2 + bit);
        }
    }
}

module board_block() {
    hanging(back_x, board);
}

module cell_block() {
    hanging(back_x - padding - cell.x, cell);
}

module whole() {
    color("cornflowerblue") render() body();
    color("gold") letters(letter_depth * 0.8);
    color("lightsteelblue") translate([0, 0, floor_z]) lid();
}

module picture() {
    translate([-1.9 * width, 0, 0]) rotate(-35) whole();
    rotate(145) whole();
    translate([1.9 * width, 0, 0]) rotate(-15) {
        color("cornflowerblue") render() difference() {
            body();
            translate([-width, -2 * width, -1]) cube([2 * width, 2 * width, height + 2]);
        }
        color("seagreen") board_block();
        color("silver") cell_block();
        color("lightsteelblue") translate([0, 0, height + 5]) lid();
    }
}

if (part == "body") translate([0, 0, height]) rotate([180, 0, 0]) body();
else if (part == "lid") lid();
else if (part == "body_in_place") body();
else if (part == "lid_in_place") translate([0, 0, floor_z]) lid();
else if (part == "board") board_block();
else if (part == "cell") cell_block();
else picture();
