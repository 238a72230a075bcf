package main

import (
	"github.com/manaproof/manaproof/cardkit/account"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/proof"
)

// prover returns the judge of an auditor's cards, by the current folder's scenarios and the binary's.
func (a *app) prover(auditor *account.Auditor) *proof.Prover {
	relaxCollector()
	return &proof.Prover{Auditor: auditor, Workspace: scenario.Open("."), Builtin: builtinWorkspace(), Command: a.testCommand()}
}

// namedSets returns the set that the arguments name, or without any every set.
func namedSets(pool *cards.Pool, args []string) ([]*cards.Set, error) {
	if len(args) == 0 {
		return pool.Sets, nil
	}
	set, err := pool.Set(args[0])
	if err != nil {
		return nil, usageError{err}
	}
	return []*cards.Set{set}, nil
}
