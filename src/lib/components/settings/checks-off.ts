import type { ReportedSettings } from '$lib/core/report/report.js';

const ALL_ASSERTION_AXES = 4;

export const CHECKS_OFF = 'Some checks are off, so changed facts can get into the rows.';

/** A settings file can switch off more than the page has boxes for. */
export function someCheckIsOff(settings: ReportedSettings): boolean {
  return (
    settings.disabled_checks.length > 0 ||
    settings.assertion_axes.length < ALL_ASSERTION_AXES ||
    !settings.cross_lingual_assertion_axes.includes('negation') ||
    !(settings.verify_modifiers && settings.verify_numbers && settings.fail_on_unverifiable)
  );
}
