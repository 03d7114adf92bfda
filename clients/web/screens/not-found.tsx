import { Title } from '../controls.tsx';
import { HOME } from '../navigation.ts';

export const NotFound = () => (
  <div class="narrow">
    <Title>There is nothing at this address</Title>
    <a href={HOME}>All games</a>
  </div>
);
