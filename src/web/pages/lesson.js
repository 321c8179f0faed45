// Chooses the language that lesson.html shows. The build puts this into the page, so that a copy needs no other file.

import { chooseLanguage } from "../element/markup/host-page.js";

function showLanguage() {
  // Only the languages that the page links to count, since someone may have deleted others from a copy.
  const links = [...document.querySelectorAll("a")].filter((link) => link.closest("nav"));
  /** @param {string} tag */
  const findLink = (tag) => links.find(({ lang }) => lang === tag.toLowerCase().split(/[-_]/)[0]);
  const tags = [location.hash.slice(1).replace("lang=", ""), chooseLanguage(""), ...navigator.languages, "en"];
  const { lang, dir } = tags.map(findLink).find(Boolean) ?? links[0];
  Object.assign(document.documentElement, { lang, dir });
  document.querySelector("header a")?.setAttribute("href", `index.html#lang=${lang}`);
  document.querySelector("details")?.removeAttribute("open");
}

showLanguage();
addEventListener("hashchange", showLanguage);
