// A button that records while it is held. A short press leaves it on until the next, for those who cannot hold.

import { fill, h } from "./dom.js";
import { hush } from "./sound.js";

const SHORT_PRESS_MS = 350;
const LONGEST_MS = 60000;

export function holdToSpeak(onRecording, leaving) {
  let recording = null;
  let pressedAt = 0;

  function show(label, on) {
    fill(control, label);
    control.ariaPressed = String(on);
  }

  async function record() {
    if (!navigator.mediaDevices) throw new Error("A browser gives its microphone only to a page served over HTTPS. The manual shows how.");
    const stream = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => {
      throw new Error("The browser would not give me a microphone.");
    });
    const recorder = new MediaRecorder(stream);
    recorder.start();
    return recorder;
  }

  async function start() {
    hush();
    const own = (recording = record());
    try {
      await own;
    } catch (error) {
      recording = null;
      throw error;
    }
    if (recording === own) show("Listening…", true);
    setTimeout(() => recording === own && finish(false), LONGEST_MS);
  }

  async function finish(wanted) {
    const starting = recording;
    recording = null;
    show("Hold to speak", false);
    const recorder = await starting?.catch(() => null);
    if (!recorder) return;
    const sound = await new Promise((resolve) => {
      recorder.ondataavailable = (event) => resolve(event.data);
      recorder.stop();
    });
    recorder.stream.getTracks().forEach((track) => track.stop());
    if (wanted && sound.size) await onRecording(sound);
  }

  const toggle = () => (recording ? finish(true) : start());
  const press = () => ((pressedAt = performance.now()), toggle());
  const release = () => recording && performance.now() - pressedAt > SHORT_PRESS_MS && finish(true);
  const onKey = (act) => (event) => [" ", "Enter"].includes(event.key) && (event.preventDefault(), event.repeat || act());
  const control = h("button", {
    type: "button",
    class: "speak",
    onpointerdown: (event) => event.button === 0 && (control.setPointerCapture(event.pointerId), press()),
    onpointerup: release,
    onpointercancel: () => finish(false),
    onkeydown: onKey(press),
    onkeyup: onKey(release),
    onclick: (event) => event.detail === 0 && toggle(), // a screen reader's click comes with no press
    oncontextmenu: (event) => event.preventDefault(),
  });
  show("Hold to speak", false);
  leaving.addEventListener("abort", () => finish(false));
  return control;
}
