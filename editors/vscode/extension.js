// Starts `manaproof lsp` for the .feature and .cards files of a window.
"use strict";

const vscode = require("vscode");
const {LanguageClient} = require("vscode-languageclient/node");

exports.activate = async context => {
  const command = vscode.workspace.getConfiguration("manaproof").get("path");
  // A scenario may read any file in these folders: a setup, a deck or a golden log.
  const fileEvents = vscode.workspace.createFileSystemWatcher("**/{features,cards,golden}/**");
  const client = new LanguageClient("manaproof", "manaproof", {command, args: ["lsp"]}, {
    documentSelector: [{scheme: "file", language: "cards"}, {scheme: "untitled", language: "cards"}, {scheme: "file", pattern: "**/*.feature"}],
    synchronize: {fileEvents},
  });
  context.subscriptions.push(fileEvents, client);
  try {
    await client.start();
  } catch {
    vscode.window.showErrorMessage("manaproof could not be started. Put it on PATH, or give its place in the setting manaproof.path.");
  }
};
