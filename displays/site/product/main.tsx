import { mount } from '#kit/mount.tsx';
import { ProductPage } from './product-page.tsx';

mount(<ProductPage />);
