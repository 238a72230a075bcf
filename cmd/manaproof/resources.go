package main

import (
	"os"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/download"
	"github.com/manaproof/manaproof/internal/resources"
)

// resources returns the folder to read downloads from, and warns if the user named one that is not there.
func (a *app) resources() resources.Dir {
	dir := resources.Find(a.resourcesFlag)
	if named := a.resourcesFlag != "" || os.Getenv(resources.Variable) != ""; named {
		if info, err := os.Stat(string(dir)); err != nil || !info.IsDir() {
			a.warnf("there is no resources folder at %s", dir)
		}
	}
	return dir
}

// downloader returns a client that reports its waits as warnings.
func (a *app) downloader() download.Client {
	return download.Client{Notify: func(message string) { a.warnf("%s", diag.Printable(message)) }}
}
