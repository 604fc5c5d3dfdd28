import { Component, type ReactNode, Suspense } from 'react';
import { FaultMessage } from './FaultMessage';

/** Waits for a lazily loaded part, and keeps a crash in it from blanking the window. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    const { error } = this.state;
    if (error) return <FaultMessage fault={error} onRetry={() => this.setState({ error: undefined })} />;
    return <Suspense>{this.props.children}</Suspense>;
  }
}
