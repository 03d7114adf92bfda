import { Title } from '../controls.tsx';

export const NotFound = () => (
  <div class="narrow">
    <Title>There is nothing at this address</Title>
    <a href="#/">All games</a>
  </div>
);
