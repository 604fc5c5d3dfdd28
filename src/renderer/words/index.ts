export { argumentsIn, useActionNames } from './actions';
export { useFormats } from './formats';
export { useLanguage, useWords } from './language';
export { isTerm, useTerms } from './terms';
