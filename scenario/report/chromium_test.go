package report

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// chromium is a tab that chromedp drives.
type chromium struct{ tab context.Context }

func startChromium(t *testing.T, program string) tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"),
		chromedp.Flag("disable-gpu", true), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	// The browser lives as long as the context of its first action, which can therefore have no deadline.
	defer time.AfterFunc(patience, stop).Stop()
	check(t, chromedp.Do(ctx, chromedp.EmulateViewport(1440, 900)))
	console, quiet := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(quiet)
		for message, err := range console {
			if err == nil {
				t.Errorf("the console says: %s", message)
			}
		}
	}()
	t.Cleanup(func() { stop(); <-quiet })
	return chromium{ctx}
}

// within is the tab's context with the deadline of another.
func (c chromium) within(ctx context.Context) (context.Context, context.CancelFunc) {
	deadline, _ := ctx.Deadline()
	return context.WithDeadline(c.tab, deadline)
}

func (c chromium) do(ctx context.Context, action chromedp.Action[chromedp.Void]) error {
	ctx, stop := c.within(ctx)
	defer stop()
	return chromedp.Do(ctx, action)
}

func (c chromium) navigate(ctx context.Context, address string) error {
	return c.do(ctx, chromedp.Navigate(address))
}

func (c chromium) resize(ctx context.Context, width, height int64) error {
	return c.do(ctx, chromedp.EmulateViewport(width, height))
}

func (c chromium) press(ctx context.Context, keys string) error {
	return c.do(ctx, chromedp.KeyEvent(strings.NewReplacer(keyEnter, kb.Enter, keyEnd, kb.End, keyHome, kb.Home, keyLeft, kb.ArrowLeft).Replace(keys)))
}

func (c chromium) click(ctx context.Context, x, y float64) error {
	return c.do(ctx, chromedp.MouseClickXY(x, y))
}

func (c chromium) evaluate(ctx context.Context, expression string) (string, error) {
	ctx, stop := c.within(ctx)
	defer stop()
	return chromedp.Run(ctx, chromedp.Evaluate[string](expression))
}

// prefer sets the system's color scheme.
func (c chromium) prefer(ctx context.Context, scheme string) error {
	ctx, stop := c.within(ctx)
	defer stop()
	_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}})
	return err
}
