/** An error for an owner. Tools would print its stack and properties, and bury the message. */
export class PlainError extends Error {
  override stack = this.message;

  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return this.message;
  }
}
