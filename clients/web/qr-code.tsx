import { encode } from 'uqr';
import { Deferred } from './deferred.tsx';
import { memoise } from './memoise.ts';

/** A scanner needs this many blank modules around the code. */
const QUIET_ZONE = 4;

const Modules = memoise(({ text }: { text: string }) => {
  const { data, size } = encode(text, { ecc: 'M', border: QUIET_ZONE });
  const modules = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  return <path transform={`scale(${1 / size})`} d={modules.join('')} />;
});

/** Encoding is slow, so it is done once for each text, and the code's white square is shown first. */
export function QrCode({ text }: { text: string }) {
  return (
    <svg class="qr-code" viewBox="0 0 1 1" role="img" aria-label="QR code">
      <Deferred first={null}>
        <Modules text={text} />
      </Deferred>
    </svg>
  );
}
