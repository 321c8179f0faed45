// Helpers for the specs of code.html.

export const editor = (page) => page.getByRole("textbox", { name: "Your code" });
export const report = (page) => page.locator(".check-report [role=status]");

export async function replaceCode(page, source) {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}
