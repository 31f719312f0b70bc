#include <glad/egl.h>
#include <glad/gl.h>

#include <array>

#include "platform/offscreen.hpp"

namespace roomfall::platform {
namespace {

class EglContext final : public Offscreen {
public:
    EglContext(EGLDisplay display, EGLContext context) : display_(display), context_(context) {}
    EglContext(const EglContext&) = delete;
    EglContext& operator=(const EglContext&) = delete;
    // The display is left open: closing it unloads the driver, whose threads and caches are not made for that.
    ~EglContext() override {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display_, context_);
    }

private:
    EGLDisplay display_;
    EGLContext context_;
};

// Until a display is open, glad finds only the functions that need none.
bool start(EGLDisplay display) {
    return display != EGL_NO_DISPLAY && eglInitialize(display, nullptr, nullptr) == EGL_TRUE &&
           gladLoaderLoadEGL(display) != 0;
}

// Mesa's display that has no surfaces, or else whatever the driver gives by default.
EGLDisplay open_display() {
    if (gladLoaderLoadEGL(EGL_NO_DISPLAY) == 0) return EGL_NO_DISPLAY;
    if (GLAD_EGL_MESA_platform_surfaceless != 0) {
        EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
        if (start(display)) return display;
    }
    EGLDisplay display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    return start(display) ? display : EGL_NO_DISPLAY;
}

}  // namespace

formats::Result<std::unique_ptr<Offscreen>> Offscreen::open() {
    const formats::Error no_gl{"Drawing needs OpenGL 3.3 through EGL, which this system does not offer."};
    EGLDisplay display = open_display();
    if (display == EGL_NO_DISPLAY || eglBindAPI(EGL_OPENGL_API) != EGL_TRUE) return formats::fail(no_gl);
    constexpr std::array<EGLint, 7> wanted{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
    if (context == EGL_NO_CONTEXT) return formats::fail(no_gl);
    std::unique_ptr<Offscreen> opened = std::make_unique<EglContext>(display, context);
    if (eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) != EGL_TRUE ||
        gladLoadGL(eglGetProcAddress) == 0) {
        return formats::fail(no_gl);
    }
    return opened;
}

}  // namespace roomfall::platform
