// Debian's Chromium, for tests and benchmarks. AGON_CHROMIUM names another.
import { chromium } from 'playwright-core';

export const CHROMIUM = process.env.AGON_CHROMIUM ?? '/usr/bin/chromium';

export const launchChromium = () => chromium.launch({ executablePath: CHROMIUM });
