/** A user's program for a package that joins Lockline to a framework. It runs on the fake. */
export interface IntegrationUse {
  readonly name: string;
  /** What is installed beside it, one set at a time. The latest comes last. */
  readonly specSets: string[][];
  readonly source: string;
  readonly output: string;
  readonly tscFlags?: string[];
}

const nest = (major: number): string[] => [
  `@nestjs/common@${major}`,
  `@nestjs/core@${major}`,
  'reflect-metadata',
  'rxjs',
];

const NESTJS: IntegrationUse = {
  name: 'nestjs',
  specSets: [nest(11), nest(12)],
  // Nest 12 is ES modules only, which CommonJS can import from `node20` on.
  tscFlags: ['--module', 'node20', '--experimentalDecorators', '--emitDecoratorMetadata'],
  source: `import { type MemoryStore, memoryStore } from '@lockline/memory';
import { currentLock, LocklineModule, LockService, WithLock } from '@lockline/nestjs';
import { Injectable, Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
@Injectable()
class Orders {
  constructor(private readonly locks: LockService) {}
  @WithLock((id) => 'order:' + id.toFixed())
  async pay(id: number) {
    console.log(currentLock().name, await this.locks.tryAcquire('order:' + id));
  }
  onApplicationShutdown() { return this.pay(7); }
}
@Module({ providers: [{ provide: 'store', useFactory: memoryStore }], exports: ['store'] })
class Client {
  onApplicationShutdown() { console.log('client closed'); }
}
const useFactory = (store: MemoryStore) => ({ store, onClosed: () => console.log('locker closed') });
@Module({ imports: [LocklineModule.forRootAsync({ imports: [Client], inject: ['store'], useFactory })], providers: [Orders] })
class App {}
void NestFactory.createApplicationContext(App, { logger: ['error'] }).then((app) => app.close());
`,
  output: 'order:7 null\nlocker closed\nclient closed\n',
};

const OPENTELEMETRY: IntegrationUse = {
  name: 'opentelemetry',
  specSets: [['@opentelemetry/api@1', '@opentelemetry/sdk-trace-base@2']],
  source: `import { createLocker } from '@lockline/core';
import { memoryStore } from '@lockline/memory';
import { instrumentLocks } from '@lockline/opentelemetry';
import { trace } from '@opentelemetry/api';
import { BasicTracerProvider, InMemorySpanExporter, SimpleSpanProcessor } from '@opentelemetry/sdk-trace-base';
const exporter = new InMemorySpanExporter();
trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)] }));
instrumentLocks();
void createLocker(memoryStore()).withLock('installed', () => {}).then(() => {
  console.log(exporter.getFinishedSpans().length > 0 ? 'traced' : 'no spans');
});
`,
  output: 'traced\n',
};

export const INTEGRATION_USES: IntegrationUse[] = [NESTJS, OPENTELEMETRY];
