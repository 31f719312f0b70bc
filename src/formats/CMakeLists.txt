roomfall_module(formats
    PUBLIC roomfall::core tl::expected
    PRIVATE roomfall::assets fmt::fmt nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus utf8cpp::utf8cpp
        utf8proc::utf8proc zlib::zlib)
