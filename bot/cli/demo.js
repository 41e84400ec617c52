// Added to simcord's script. Keep the channel's end in view, where the buttons are, also while pictures load.
const showEnd = () => { ui.timeline.scrollTop = ui.timeline.scrollHeight; };
new ResizeObserver(showEnd).observe(ui.messageList);
ui.messageList.addEventListener("load", ({ target }) => {
  target.closest(".attachment-media, .embed-media")?.closest(".channel-message").style.setProperty("--picture", `${target.height}px`);
  showEnd();
}, true);
// simcord would carry a choice over to the next menu in its place, and then not send the same choice again.
const { outcome } = surfaces;
surfaces.outcome = (action) => { outcome(action); if (action.kind === "select") selections.reset(); };
