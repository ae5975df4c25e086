foreach(program tablemate tablemate-cli)
    if(TARGET ${program})
        configure_file(windows/details.rc.in ${program}.rc @ONLY)
        target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    endif()
endforeach()
if(NOT TABLEMATE_WINDOW)
    return()
endif()

install_licences(licences)

if(CMAKE_CROSSCOMPILING)
    # windeployqt does not run here, so the files are named.
    foreach(module Core Gui Network Widgets)
        install(FILES $<TARGET_FILE:Qt6::${module}> TYPE BIN)
    endforeach()
    install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/platforms/qwindows.dll DESTINATION platforms)
    foreach(runtime libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll)
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${runtime}
                        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
        install(FILES ${path} TYPE BIN)
    endforeach()
    install(CODE "file(GLOB libraries \"\${CMAKE_INSTALL_PREFIX}/*.dll\")
                  execute_process(COMMAND ${CMAKE_STRIP} \${libraries})")
    install(FILES /usr/share/qt6/translations/qtbase_ja.qm DESTINATION translations OPTIONAL)
    set(CPACK_NSIS_DEFINES "Target amd64-unicode") # Wine need not have its 32-bit half.
else()
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION ${CMAKE_INSTALL_BINDIR})
    include(InstallRequiredSystemLibraries)
    # The options need Qt 6.8.
    find_program(WINDEPLOYQT windeployqt HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
    install(CODE "execute_process(COMMAND \"${WINDEPLOYQT}\" --no-compiler-runtime --no-opengl-sw --translations ja
                                  --no-system-d3d-compiler --no-ffmpeg --exclude-plugins ffmpegmediaplugin
                                  \"\${CMAKE_INSTALL_PREFIX}/tablemate.exe\" COMMAND_ERROR_IS_FATAL ANY)")
endif()

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};Unspecified;/") # Without the C++ library.
set(CPACK_COMPONENTS_ALL "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_FILE_NAME tablemate-${PROJECT_VERSION}-win64)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Tablemate)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Tablemate)
set(CPACK_PACKAGE_EXECUTABLES tablemate Tablemate)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_NSIS_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_NSIS_DISPLAY_NAME Tablemate)
set(CPACK_NSIS_PACKAGE_NAME Tablemate)
set(CPACK_NSIS_EXECUTABLES_DIRECTORY .)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_INSTALLED_ICON_NAME tablemate.exe)
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_LIST_DIR}/tablemate.ico)
set(CPACK_NSIS_MUI_UNIICON ${CPACK_NSIS_MUI_ICON})
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
# The uninstaller removes only what was installed. Games are in each user's own folder, and stay.
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [=[
    WriteRegStr SHCTX "Software\Classes\.threeman" "" "Tablemate.Game"
    WriteRegStr SHCTX "Software\Classes\Tablemate.Game" "" "Three Man game"
    WriteRegStr SHCTX "Software\Classes\Tablemate.Game\DefaultIcon" "" "$INSTDIR\tablemate.exe,0"
    WriteRegStr SHCTX "Software\Classes\Tablemate.Game\shell\open\command" "" '"$INSTDIR\tablemate.exe" "%1"'
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
]=])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [=[
    DeleteRegKey SHCTX "Software\Classes\.threeman"
    DeleteRegKey SHCTX "Software\Classes\Tablemate.Game"
]=])
