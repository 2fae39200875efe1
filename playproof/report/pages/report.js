/* global Plotly */

const drawing = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    drawing.unobserve(target);
    const { data, layout } = JSON.parse(target.dataset.figure);
    Plotly.newPlot(target, data, layout, { displayModeBar: false, responsive: true });
  }
}, { rootMargin: "1500px" });
for (const plot of document.querySelectorAll(".plot")) drawing.observe(plot);
