import { Component, type ReactNode } from 'react';
import { FaultMessage } from './FaultMessage';

/** Keeps a crash in one part from blanking the window. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    const { error } = this.state;
    if (error) return <FaultMessage fault={error} onRetry={() => this.setState({ error: undefined })} />;
    return this.props.children;
  }
}
