// Added to simcord's script: whenever the channel grows or shrinks, show its end, where the buttons are.
new ResizeObserver(([{ target }]) => { target.parentElement.scrollTop = target.parentElement.scrollHeight; })
  .observe(document.getElementById("channel-message-list"));
