// Typesets the mathematics, and connects each explorer's sliders to its frames.

function typeset(element) {
  const text = element.textContent.trim();
  try {
    katex.render(text.slice(2, -2), element, { displayMode: text.startsWith("\\[") });
  } catch (error) {
    element.classList.add("tex-error");
    element.textContent = `${text} ${error.message}`;
  }
}

function connect(explorer) {
  const frames = JSON.parse(explorer.querySelector("script").textContent);
  const show = () => {
    let index = 0; // The frames are listed with the last slider changing fastest.
    for (const slider of explorer.querySelectorAll("input")) {
      const values = JSON.parse(slider.dataset.values);
      slider.previousElementSibling.textContent = slider.ariaValueText = values[slider.value];
      index = index * values.length + slider.valueAsNumber;
    }
    [explorer.querySelector(".frame").innerHTML, explorer.querySelector("output").value] = frames[index];
  };
  explorer.addEventListener("input", show);
  show();
}

document.addEventListener("DOMContentLoaded", () => {
  document.querySelectorAll(".math").forEach(typeset);
  document.querySelectorAll(".explorer").forEach(connect);
});
