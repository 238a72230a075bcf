package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/manaproof/manaproof/scenario"
	"github.com/manaproof/manaproof/scenario/play"
	"github.com/manaproof/manaproof/scenario/wire"
)

func init() { register(newAdapter) }

func newAdapter(a *app) *cobra.Command {
	var schema bool
	cmd := &cobra.Command{
		Use:   "adapter",
		Short: "Be the adapter of this engine, as other engines have theirs",
		Long: "Write a handshake, then read scenarios as JSON lines and answer each with what this engine observed.\n" +
			"It is the model for the adapter of another engine, which 'manaproof test --engine' runs.",
		Example: "  manaproof test --engine 'manaproof adapter'\n  manaproof test --emit | manaproof adapter\n  manaproof adapter --schema",
		RunE: func(*cobra.Command, []string) error {
			if schema {
				_, err := io.WriteString(a.stdout, wire.Schema)
				return err
			}
			return a.serveAdapter()
		},
	}
	cmd.Flags().BoolVar(&schema, "schema", false, "print the protocol's JSON Schema instead")
	return cmd
}

func (a *app) serveAdapter() error {
	relaxCollector()
	pool, err := scenario.Open(".").Pool()
	if err != nil {
		return err
	}
	engine, in := play.Served{Env: &play.Env{Pool: pool}}, wire.NewReader(a.stdin)
	err = wire.Write(a.stdout, &wire.Hello{Format: wire.Format, Engine: rootName, Version: "card pool " + pool.Hash(), Can: play.Capabilities()})
	for n := 1; err == nil; n++ {
		sc, unread := wire.Read[wire.Scenario](in)
		if errors.Is(unread, io.EOF) {
			return nil
		} else if unread != nil {
			return fmt.Errorf("scenario %d: %w", n, unread)
		}
		var reply *wire.Reply
		if reply, err = engine.Play(sc); err == nil {
			err = wire.Write(a.stdout, reply)
		}
	}
	return err
}
