package setup

// These serve the schema's tests, which read features and so can't be in this package.
var (
	ApplyText   = apply
	ManualSetup = manualSetup
)
