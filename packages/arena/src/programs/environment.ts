export const BOT_ENV = {
  PYTHONUNBUFFERED: '1',
  // Threads that spin while they wait for work would be charged to the bot.
  OMP_NUM_THREADS: '1',
  OPENBLAS_NUM_THREADS: '1',
  ORT_DISABLE_TELEMETRY: '1',
};
