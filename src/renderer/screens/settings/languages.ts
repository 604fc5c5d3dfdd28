/** Each in its own words, so that it can be found from the other. */
export const languages = [{ id: 'en', label: 'English' } as const, { id: 'zh', label: '简体中文' } as const];
