/** `run` is the JSON of a `Run`. A worker that is spent must not be used again. */
export type Answer = { run: string; isSpent?: boolean };

/** Prepares a job, which does not count toward the program's time, and gives a way to run it. */
type Prepare<Job> = (job: Job) => Promise<() => Answer | Promise<Answer>>;

/** Answers the page from inside the sandbox. The first message brings a port and any files. */
export function serve<Job>(start: (files: Record<string, Blob>) => Promise<Prepare<Job>>) {
  self.onmessage = async ({ data: files, ports: [port] }) => {
    const fail = (error: unknown) => port.postMessage({ failure: `${error}` });
    const answer = async (prepare: Prepare<Job>, job: Job) => {
      const run = await prepare(job);
      port.postMessage({});
      port.postMessage(await run());
    };
    try {
      const prepare = await start(files);
      port.onmessage = ({ data }) => answer(prepare, data).catch(fail);
      port.postMessage({});
    } catch (error) {
      fail(error);
    }
  };
}
