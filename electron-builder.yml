appId: app.playgauge.workbench
directories:
  output: dist
icon: resources/icon.png
artifactName: playgauge-${version}-${os}-${arch}.${ext}
publish: null

files:
  - out/**
  - '!out/main/bytecode/**'
  - resources/**
  - '!node_modules/better-sqlite3-node20/**'
  - '!node_modules/better-sqlite3/{build,deps,src}/**'
# better-sqlite3 ships Node-API binaries that suit Electron as they are, in a layout that the rebuilder misreads.
npmRebuild: false
asarUnpack:
  - '**/*.node'

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks Electron's signature, and Apple Silicon runs nothing without one. This signs it ad hoc.
  resetAdHocDarwinSignature: true

# A bundle is a zip, but claiming .zip would take every archive on the computer.
fileAssociations:
  - ext: playgauge
    name: Playgauge bundle
    description: Playgauge report bundle
    mimeType: application/x-playgauge-bundle
    role: Viewer

linux:
  category: Development
  maintainer: The Playgauge project
  executableName: playgauge-desktop
  target: [AppImage, deb]
mac:
  category: public.app-category.developer-tools
  minimumSystemVersion: '13.0'
  target: [{ target: dmg, arch: [arm64, x64] }]
win:
  target: nsis
nsis:
  oneClick: false
  # Windows registers the association only for an installation that serves all users.
  perMachine: true
