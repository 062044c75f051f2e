import { createRequire } from 'node:module';
import { OLDEST_BROWSERS } from '../build/browsers.mjs';

/** MDN's table of when each browser got each feature. */
const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

function supports(statements, oldest) {
  return [statements].flat().some(({ version_added: added, flags, prefix, alternative_name }) => {
    if (!added || flags || prefix || alternative_name) return false;
    return added.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0;
  });
}

/** The table's entry for a global, or for a member of a value of this TypeScript type. */
function featureOf(name, typeName, isStatic) {
  const owner = api[typeName] ?? javascript.builtins[typeName];
  return (isStatic ? owner?.[`${name}_static`] : undefined) ?? owner?.[name];
}

/** An ESLint rule against built-ins that the oldest browsers lack. Disable it where code tests for one. */
export const oldestBrowsers = {
  meta: { type: 'problem', messages: { missing: '{{name}} is missing in {{browsers}}.' } },
  create({ sourceCode, report }) {
    const { program, getSymbolAtLocation, getTypeAtLocation } = sourceCode.parserServices;
    const builtInDeclaration = (symbol) =>
      symbol?.declarations?.find((it) => program.isSourceFileDefaultLibrary(it.getSourceFile()));

    function check(node, feature) {
      const support = feature?.__compat?.support;
      const browsers = Object.entries(support ? OLDEST_BROWSERS : {})
        .filter(([browser, oldest]) => !supports(support[browser], oldest))
        .map((entry) => entry.join(' '))
        .join(', ');
      if (browsers) report({ node, messageId: 'missing', data: { name: node.name, browsers } });
    }

    return {
      'MemberExpression[computed=false]'({ object, property }) {
        const declaration = builtInDeclaration(getSymbolAtLocation(property));
        if (!declaration) return;
        // The table lists a mixin's members under each interface that has them.
        const declaredIn = declaration.parent.name?.text.replace(/^Readonly|Constructor$/, '');
        const type = getTypeAtLocation(object).getNonNullableType().symbol?.name;
        check(
          property,
          featureOf(property.name, object.name, true) ??
            featureOf(property.name, declaredIn) ??
            featureOf(property.name, type),
        );
      },
      'Program:exit'() {
        const { through, variables } = sourceCode.scopeManager.globalScope;
        const references = [...through, ...variables.flatMap(({ references }) => references)];
        for (const { identifier, isValueReference } of references) {
          const { name } = identifier;
          if (isValueReference) check(identifier, api[name] ?? api.Window[name]);
        }
      },
    };
  },
};
