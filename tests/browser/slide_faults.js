// What is wrong with the slide that is showing.
async () => {
  const page = document.querySelector("article");
  const shown = (selector) =>
    [...page.querySelectorAll(`.on-slide:is(${selector}), .on-slide :is(${selector})`)].filter(
      (part) => part.checkVisibility(),
    );
  for (const image of shown("img")) await Object.assign(image, { loading: "eager" }).decode();
  const faults = [];
  const isWide = (box) => box.scrollWidth > box.clientWidth + 1;
  if (page.scrollHeight > page.clientHeight + 1) faults.push("scrolls");
  if ([page, ...shown(".equation, .readouts")].some(isWide)) faults.push("is too wide");
  if (shown("svg.plot").some((plot) => plot.getBoundingClientRect().height < 0.3 * innerHeight))
    faults.push("has a small picture");
  for (const part of shown(":not(math *, sub, sup, textarea, script)")) {
    if (![...part.childNodes].some((node) => node.nodeType === 3 && node.data.trim())) continue;
    const scale = part.closest("svg.plot")?.getScreenCTM().a ?? 1;
    const size = parseFloat(getComputedStyle(part).fontSize) * scale;
    if (size < 19.9) faults.push(`has “${part.textContent.slice(0, 20)}” at ${size.toFixed()} px`);
  }
  const words = shown("p, li, legend").map((part) => part.textContent);
  if (words.join(" ").split(/\s+/).length < 2) faults.push("has no sentence");
  const name = [...page.querySelectorAll(".on-slide")].at(-1).innerText.trim().slice(0, 40);
  return faults.slice(0, 1).map((fault) => `${name} ${fault}`);
};
