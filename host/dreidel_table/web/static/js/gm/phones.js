// Letting phones and other screens in.
import { Dialog } from "../dialog.js";
import { Check, Choices, ConfirmButton, Select } from "../forms.js";
import { attempt } from "../link.js";
import { page, say, update } from "../store.js";
import { html, memory, useState } from "../ui.js";

const LINKS = {
  join: ["Players", "Scan this with a phone on the same Wi-Fi."],
  tv: ["A second screen", "It shows the table, with no controls and no camera pictures."],
  gm: ["The GM", "This one has every control, and the camera. Keep it to yourself."],
};

/** A computer can have several addresses, and only a person knows which one the phones can reach. */
function chosenInvitation() {
  const { invitations } = page.access;
  return invitations.find(({ address }) => address === memory.get("address")) ?? invitations[0];
}

export function JoinCode() {
  const invitation = chosenInvitation();
  if (!invitation) return null;
  return html`<figure class="join-code">
    <img class="qr" src=${invitation.join.qr} alt="QR code for the players' phones" />
    <figcaption>Scan to play on your phone</figcaption>
  </figure>`;
}

function Invitation({ invitation }) {
  const [link, setLink] = useState("join");
  const addresses = page.access.invitations.map(({ address }) => [address, address]);
  const options = Object.entries(LINKS).map(([value, [title]]) => ({ value, title }));
  function pickAddress(event) {
    memory.set("address", event.target.value);
    update({});
  }
  async function renew() {
    if (await attempt("access", { new_code: true })) say("Phones need the new code now.", { fine: true });
  }
  return html`<${Choices} label="The code for" kind="chips" options=${options} value=${link} onChange=${setLink} />
    <figure class="invitation">
      <img class="qr" src=${invitation[link].qr} alt="QR code: ${LINKS[link][0]}" />
      <figcaption class="stack">
        <p>${LINKS[link][1]}</p>
        <code>${invitation[link].url}</code>
        ${addresses.length > 1 && html`<${Select} label="If it does not open, try another address"
          options=${addresses} value=${invitation.address} onChange=${pickAddress} />`}
        <${ConfirmButton} label="Make a new players' code" question="Shut out every phone?" onConfirm=${renew} />
      </figcaption>
    </figure>`;
}

export function PhonesDialog() {
  const { lan } = page.access;
  const invitation = chosenInvitation();
  const help = page.local
    ? "Anyone on this network who has the code can play. Only the GM sees the camera."
    : "This switch works only on the table's own computer.";
  return html`<${Dialog} title="Phones and screens">
    <${Check} label="Let phones in" help=${help} checked=${lan} disabled=${!page.local}
      onChange=${(on) => attempt("access", { lan: on }).then(() => update({}))} />
    ${invitation && html`<${Invitation} invitation=${invitation} />`}
    ${lan && !invitation && html`<p class="notice">This computer is on no network. Connect it to the Wi-Fi.</p>`}
    ${page.local && html`<p class="soft small">
      For a TV plugged into this computer, <a href="/tv" target="_blank">open the table with no controls</a>.
    </p>`}
  <//>`;
}
