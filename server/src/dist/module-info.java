/** The shaded jar as one module, so that jlink can put it inside the runtime. */
open module dev.hotlens {
  requires java.logging;
  requires jdk.unsupported;
}
