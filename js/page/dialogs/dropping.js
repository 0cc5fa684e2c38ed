/** Takes files that are dropped anywhere on the page, which the browser would leave to show them. */
export function onDroppedFiles(take) {
  const mark = (isOver) => document.body.classList.toggle("dropping", isOver);
  const forFiles = (type, action) =>
    addEventListener(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      action(event);
    });
  forFiles("dragover", () => mark(true));
  forFiles("dragleave", () => mark(false));
  forFiles("drop", ({ dataTransfer }) => {
    mark(false);
    take([...dataTransfer.files]);
  });
}
