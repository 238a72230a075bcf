package main

import (
	"github.com/manaproof/manaproof/features"
	"github.com/manaproof/manaproof/golden"
	"github.com/manaproof/manaproof/scenario"
)

// builtinWorkspace is the suite that the binary carries.
func builtinWorkspace() scenario.Workspace {
	return scenario.Workspace{Features: features.FS, Golden: golden.FS}
}

// command is how to start another command in the workspace from where this one was started.
func (a *app) command() string {
	if a.dir == "" {
		return rootName
	}
	return rootName + " -C " + scenario.ShellWord(a.dir)
}

// testCommand is how to run a scenario of the workspace, up to the path.
func (a *app) testCommand() string { return a.command() + " test" }

// loadSuite selects from the current folder's scenarios, or from the binary's.
func (a *app) loadSuite(sel scenario.Selection, builtin bool) (*scenario.Suite, error) {
	relaxCollector()
	w, command := scenario.Open("."), a.testCommand()
	if builtin {
		w, command = builtinWorkspace(), rootName+" test --builtin"
	}
	suite, err := scenario.Load(w, sel)
	if err != nil {
		return nil, err
	}
	suite.Command = command
	return suite, nil
}
