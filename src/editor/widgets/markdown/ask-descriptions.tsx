import { ask } from './ask.tsx';

export async function askDescriptions(pictures: Blob[]): Promise<string[] | undefined> {
  const addresses = pictures.map((picture) => URL.createObjectURL(picture));
  const answers = await ask(
    pictures.length > 1 ? 'Describe the pictures' : 'Describe the picture',
    addresses.map((address) => (
      <label key={address}>
        <img src={address} alt="" />
        What does it show?
        <input name="description" required pattern=".*[\p{L}\d].*" autoComplete="off" />
        <small>For those who cannot see it, such as “A map of the network”.</small>
      </label>
    )),
  );
  addresses.forEach((address) => URL.revokeObjectURL(address));
  return answers?.getAll('description').map(String);
}
