import { channels } from '@shared/channels';
import type { Bridge } from '@shared/ipc';
import { contextBridge, ipcRenderer, webUtils } from 'electron';

/** The event stays here: it would hand the page the whole of `ipcRenderer`. */
function listenOn(channel: string) {
  return (listener: (payload: unknown) => void) => {
    const forward = (_event: unknown, payload: unknown) => listener(payload);
    ipcRenderer.on(channel, forward);
    return () => void ipcRenderer.off(channel, forward);
  };
}

const bridge: Bridge = {
  call: (request) => ipcRenderer.invoke(channels.call, request),
  onNotice: listenOn(channels.notice),
  onMenu: listenOn(channels.menu),
  pathOf: (file) => webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld('briefdesk', bridge);
