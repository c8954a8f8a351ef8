import './styles/index.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { followTheme } from './shell/theme.tsx';

followTheme();
render(<App />, document.body);
