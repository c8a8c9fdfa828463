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
  if ([page, ...shown(".equation, .readouts, .snippet :is(pre > code, samp)")].some(isWide))
    faults.push("is too wide");
  if (shown("svg.plot").some((plot) => plot.getBoundingClientRect().height < 0.3 * innerHeight))
    faults.push("has a small picture");
  for (const part of shown(":not(math *, sub, sup, textarea, script)")) {
    if (![...part.childNodes].some((node) => node.nodeType === 3 && node.data.trim())) continue;
    const scale = part.closest("svg.plot")?.getScreenCTM().a ?? 1;
    const size = parseFloat(getComputedStyle(part).fontSize) * scale;
    if (size < 19.9) faults.push(`has “${part.textContent.slice(0, 20)}” at ${size.toFixed()} px`);
  }
  const name = `${document.querySelector(".presenter [role]").textContent}`;
  if (!shown(":not(h1, h2, h3, .number)").length) faults.push("is empty");
  if (shown("figure img").some((image) => image.height < 0.25 * innerHeight))
    faults.push("has a small figure");
  return faults.slice(0, 1).map((fault) => `${name} ${fault}`);
};
