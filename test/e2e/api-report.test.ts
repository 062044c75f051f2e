import { expect, test } from 'vitest';
import { apiReport } from '../../scripts/build/api-report.mjs';

test('the built package has the API that api-report.txt records', async () => {
  await expect(apiReport()).toMatchFileSnapshot('../../api-report.txt');
});
