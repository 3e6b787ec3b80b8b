// A chosen file becomes the body of a request.

import { complain, words } from "./notices.js";

const PHOTO_PIXELS = 4032;

// A smaller photo crosses the Wi-Fi sooner. One that the browser cannot draw, such as HEIC, goes as it is.
async function shrunk(photo) {
  const picture = await createImageBitmap(photo).catch(() => null);
  const scale = picture ? PHOTO_PIXELS / Math.max(picture.width, picture.height) : 1;
  if (scale >= 1) return photo;
  const canvas = document.createElement("canvas");
  canvas.width = picture.width * scale;
  canvas.height = picture.height * scale;
  const pen = canvas.getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return (await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.9))) ?? photo;
}

// Null, with the reason said, if it cannot be sent. It is read at once: iPhones send a file on disk as an empty body.
export async function chosenFile(input) {
  const [file] = input.files;
  const { limit, tooLarge } = input.dataset;
  const bytes = await file.arrayBuffer().catch(() => null);
  input.value = "";
  if (!bytes?.byteLength) {
    complain(words.unreadable);
    return null;
  }
  const whole = new Blob([bytes], { type: file.type });
  const body = input.id === "photo" ? await shrunk(whole) : whole;
  if (body.size <= Number(limit)) return body;
  complain(tooLarge);
  return null;
}
