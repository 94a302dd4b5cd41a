// Calls a function that lives in a worker.

type Letter<Reply, News> =
  { news: News } | { reply: Reply } | { failure: string; isDownload: boolean };

/** How browsers say that a script could not be fetched. */
const IMPORT_FAILED = /dynamically imported module|Importing a module script/;

export class DownloadFailed extends Error {}

/** What a worker does. It may tell news before it replies. */
export type Service<Request, Reply, News> = (
  request: Request,
  tell: (news: News) => void,
) => Reply | Promise<Reply>;

/** The worker's side. */
export function serve<Request, Reply, News>(service: Service<Request, Reply, News>) {
  const send = (letter: Letter<Reply, News>) => postMessage(letter);
  self.onmessage = async ({ data }) => {
    try {
      send({ reply: await service(data, (news) => send({ news })) });
    } catch (error) {
      const failure = String(error);
      send({ failure, isDownload: error instanceof DownloadFailed || IMPORT_FAILED.test(failure) });
    }
  };
}

/** The reason for a call's failure when its worker was ended on purpose. */
export class Ended extends Error {}

/** The page's side. It takes one call at a time, and starts a worker when it has none. */
export class Remote<Request, Reply, News> {
  #worker?: Worker;
  #fail?: (error: Error) => void;

  constructor(private start: () => Worker) {}

  call(request: Request, hear?: (news: News) => void): Promise<Reply> {
    this.#worker ??= this.start();
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      worker.onerror = ({ message }) =>
        this.end(message ? new Error(message) : new DownloadFailed());
      worker.onmessage = ({ data }: MessageEvent<Letter<Reply, News>>) => {
        if ("news" in data) hear?.(data.news);
        else if ("reply" in data) resolve(data.reply);
        else this.end(data.isDownload ? new DownloadFailed() : new Error(data.failure));
      };
      worker.postMessage(request);
    });
  }

  end(reason: Error = new Ended()) {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#fail?.(reason);
  }
}
