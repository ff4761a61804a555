"""Any text as one line of printable ASCII, for displays whose font has nothing else."""

import re
import unicodedata

from anyascii import anyascii

_POINTS = re.compile("[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]")
_HEBREW_WORD = re.compile("[א-ת]+(?:['׳][א-ת]+)*׳?")

# Hebrew is written without most of its vowels, so no rule gives "Moshe" from משה.
_NAMES = dict(
    pair.split("=")
    for pair in """
    אבא=Abba אמא=Ima סבא=Saba סבתא=Savta אביגיל=Avigail אבי=Avi אברהם=Avraham אדם=Adam אהרן=Aharon אהרון=Aharon
    איתי=Itai איתן=Eitan אילה=Ayala איילה=Ayala אלה=Ella אלי=Eli אליהו=Eliyahu אסתר=Ester אריאל=Ariel אריה=Arye בן=Ben
    בנימין=Binyamin גל=Gal דבורה=Dvora דוד=David דן=Dan דנה=Dana דני=Dani דניאל=Daniel חיה=Chaya חיים=Chaim חנה=Chana
    טל=Tal טליה=Talia יאיר=Yair יהודה=Yehuda יהודית=Yehudit יהונתן=Yehonatan יובל=Yuval יונתן=Yonatan יוסף=Yosef
    יעל=Yael יעקב=Yaakov יצחק=Yitzchak ישראל=Yisrael לאה=Leah לביא=Lavi מאיה=Maya מאיר=Meir מיכאל=Michael מיכל=Michal
    מנחם=Menachem מרדכי=Mordechai מרים=Miriam משה=Moshe מתתיהו=Matityahu נועם=Noam נעם=Noam נעה=Noa נעמי=Naomi נתן=Natan
    עדה=Ada עדי=Adi עומר=Omer עמית=Amit רבקה=Rivka רות=Rut רחל=Rachel רפאל=Refael שלמה=Shlomo שמואל=Shmuel
    שמעון=Shimon שרה=Sara תמר=Tamar
    """.split()  # noqa: SIM905
)
_SOUNDS = dict(
    pair.split("=")
    for pair in """
    א=a ב=v ג=g ד=d ה=h ו=o ז=z ח=ch ט=t י=i כ=ch ך=ch ל=l מ=m ם=m נ=n ן=n ס=s ע=a פ=f ף=f צ=tz ץ=tz ק=k ר=r ש=sh ת=t
    וו=v יי=ai או=o עו=o אי=i עי=i ג'=j ז'=zh צ'=ch ץ'=ch '=
    """.split()  # noqa: SIM905
)
_FIRST_SOUNDS = {"ב": "b", "ו": "v", "י": "y", "כ": "k", "פ": "p"}
_SIGNS = re.compile("|".join(sorted(_SOUNDS, key=len, reverse=True)))


def to_ascii(text: str, limit: int) -> str:
    """Text longer than `limit` is cut after a sentence if it can be, and otherwise ends in three dots."""
    text = _POINTS.sub("", unicodedata.normalize("NFKC", text[: limit * 8]))
    text = anyascii(_HEBREW_WORD.sub(lambda word: _romanise(word[0]), text))
    line = " ".join("".join(sign if sign.isprintable() else " " for sign in text).split())
    if len(line) <= limit:
        return line
    sentences = re.match(r".*[.!?](?= )", line[: limit + 1])
    if sentences and sentences.end() >= limit // 3:
        return sentences[0]
    return line[: limit - 3].rstrip(" ,.") + "..."


def _romanise(word: str) -> str:
    """A common name as it is usually spelled; any other word letter by letter, with only the vowels that it writes."""
    if word in _NAMES:
        return _NAMES[word]
    signs = _SIGNS.findall(word.replace("׳", "'"))
    sounds = [_SOUNDS[sign] for sign in signs]
    sounds[0] = _FIRST_SOUNDS.get(signs[0], sounds[0])
    if len(signs) > 1 and signs[-1] == "ה":
        sounds[-1] = "" if sounds[-2] == "a" else "a"
    return "".join(sounds).capitalize()
