import { test as base, expect } from '@playwright/test';
import { App } from './app.js';
import { host } from './hosting.js';

/** `page` arrives with the app open, and the test fails on any uncaught error in it. */
export const test = base.extend({
  hosting: ['served', { option: true }],
  site: async ({ hosting }, use) => {
    const site = await host(hosting);
    await use(site);
    await site.close();
  },
  page: async ({ page, site }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(site.url);
    await use(page);
    expect(errors).toEqual([]);
  },
  app: ({ page }, use) => use(new App(page)),
});

export { expect };
