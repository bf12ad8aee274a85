import { Component, createRef, type ReactNode } from 'react';

interface Props {
  label: string;
  /** What it throws is shown. */
  upload: (file: File) => Promise<void>;
}

/** A class, since Sveltia may render it with its own copy of React. */
export class UploadButton extends Component<Props, { status: string; error: string }> {
  state = { status: '', error: '' };
  input = createRef<HTMLInputElement>();

  async upload(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    // The same file can then be chosen again.
    input.value = '';
    this.setState({ status: `Uploading ${file.name}…`, error: '' });
    try {
      await this.props.upload(file);
      this.setState({ status: `${file.name} is uploaded.` });
    } catch (error) {
      this.setState({ status: '', error: `Not uploaded. ${(error as Error).message}` });
    }
  }

  render(): ReactNode {
    const { status, error } = this.state;
    return (
      <div className="upload">
        <button type="button" onClick={() => this.input.current?.click()}>
          {this.props.label}
        </button>
        <input ref={this.input} type="file" hidden onChange={({ target }) => this.upload(target)} />
        <span aria-live="polite">{status}</span>
        {error && (
          <p role="alert" className="field-note">
            {error}
          </p>
        )}
      </div>
    );
  }
}
