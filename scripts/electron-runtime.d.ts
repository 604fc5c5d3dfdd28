export function ensureElectron(): string;
export function electronArguments(): string[];
export function ensureDisplay(): Promise<() => void>;
export function openWindow(): Promise<void>;
export function installFromCondaForge(spec: string, folder: string): void;
