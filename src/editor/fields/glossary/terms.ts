/** By a field's name, or by `parent.name` where the name means something of its own there. */
export type Terms = Record<string, [label: string, hint?: string]>;
