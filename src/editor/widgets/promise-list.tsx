import type { CustomFieldControlProps } from '@sveltia/cms';
import { Component, type MouseEvent, type ReactNode } from 'react';
import type { Finding } from '../../content/findings.ts';
import { groupPromises } from '../../content/report/promise-groups.ts';
import type { Checker } from '../check/checker.ts';
import { goToField } from '../sveltia/form-elements.ts';

/** The sample's promises by page. One tick confirms a sentence in every language. */
export function createPromiseList(checker: Checker, siteUrl: string) {
  return class PromiseList extends Component<CustomFieldControlProps> {
    unsubscribe?: () => void;
    componentDidMount = () => void (this.unsubscribe = checker.subscribe(() => this.forceUpdate()));
    componentWillUnmount = () => this.unsubscribe?.();

    /** A new value comes back late, so a quick second tick would otherwise undo the first. */
    confirmed: string[] = [this.props.value || []].flat();
    confirmedBefore = this.confirmed;

    renderTick(sentences: string[], label: ReactNode): ReactNode {
      const toggle = (isOn: boolean): void => {
        const others = this.confirmed.filter((each) => !sentences.includes(each));
        this.confirmed = isOn ? [...others, ...new Set(sentences)] : others;
        this.props.onChange(this.confirmed);
        this.forceUpdate();
      };
      return (
        <label>
          <input
            type="checkbox"
            checked={sentences.every((each) => this.confirmed.includes(each))}
            onChange={({ target }) => toggle(target.checked)}
          />
          <span>{label}</span>
        </label>
      );
    }

    renderPromise([first, ...translations]: [Finding, ...Finding[]]): ReactNode {
      const note = checker.describe(first);
      function rewrite(event: MouseEvent): void {
        event.preventDefault();
        void goToField(note);
      }
      const { statement, service, sentence } = first.values;
      return (
        <div key={String(sentence)} className="choice promise">
          {this.renderTick(
            [first, ...translations].map(({ promise = '' }) => promise),
            <>
              {String(statement)}
              {translations.map(({ file, values }) => (
                <small key={file}>{String(values.statement)}</small>
              ))}
              {Boolean(service) && <small>You have deleted the service “{String(service)}”.</small>}
            </>,
          )}
          <a href={note.href} onClick={rewrite}>
            Rewrite
          </a>
        </div>
      );
    }

    render(): ReactNode {
      const pages = groupPromises(checker.getState().result?.findings ?? []);
      return (
        <div className="promises">
          {pages.length === 0 && <p>No promise is waiting for you.</p>}
          {pages.map(({ title, address, promises }) => (
            <section key={title + address} aria-label={title}>
              <h3>
                {title}{' '}
                <a href={siteUrl + address} target="_blank" rel="noreferrer">
                  Read the page
                </a>
              </h3>
              {promises.map((promise) => this.renderPromise(promise))}
            </section>
          ))}
          {this.confirmedBefore.length > 0 && (
            <details>
              <summary>Confirmed earlier</summary>
              {this.confirmedBefore.map((sentence) => (
                <div key={sentence} className="choice">
                  {this.renderTick([sentence], sentence)}
                </div>
              ))}
            </details>
          )}
        </div>
      );
    }
  };
}
