// Sends a text and presses to an LG TV with the lgtv2 client: node press.mjs URL KEY_FILE TEXT BUTTON...
import { once } from 'node:events';
import { promisify } from 'node:util';
import LGTV from 'lgtv2';

const [url, keyFile, text, ...buttons] = process.argv.slice(2);
const tv = new LGTV({ url, keyFile, reconnect: false, learnMac: false });
await once(tv, 'connect');

const request = promisify(tv.request).bind(tv);
await request('ssap://com.webos.service.ime/insertText', { text, replace: false });
await request('ssap://com.webos.service.ime/sendEnterKey');

const pointer = await promisify(tv.getSocket).call(tv, 'ssap://com.webos.service.networkinput/getPointerInputSocket');
for (const name of buttons) {
  pointer.send('button', { name });
}
pointer.close();
tv.disconnect();
