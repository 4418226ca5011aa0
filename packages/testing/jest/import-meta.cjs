// CommonJS has no `import.meta`, so this writes each file's own in its place.
const { dirname } = require('node:path');
const { pathToFileURL } = require('node:url');
const ts = require('typescript');

/** An ES module may declare these for itself, where CommonJS has them already. */
const TAKEN = ['__dirname', '__filename', 'require'];

exports.name = 'adventkit-import-meta';
exports.version = 1;
exports.factory = () => (context) => (file) => {
  if (!file.text.includes('import.meta')) return file;
  const { factory } = context;
  const meta = {
    url: pathToFileURL(file.fileName).href,
    filename: file.fileName,
    dirname: dirname(file.fileName),
  };
  const declared = file.statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations.map(({ name }) => name.text))
    .filter((name) => TAKEN.includes(name));

  const visit = (node) => {
    if (ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword) {
      const fields = Object.entries(meta).map(([key, text]) =>
        factory.createPropertyAssignment(key, factory.createStringLiteral(text)),
      );
      return factory.createParenthesizedExpression(factory.createObjectLiteralExpression(fields));
    }
    if (ts.isIdentifier(node) && declared.includes(node.text))
      return factory.createIdentifier(`${node.text}_own`);
    return ts.visitEachChild(node, visit, context);
  };
  return ts.visitNode(file, visit);
};
