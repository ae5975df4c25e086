set(data ${CMAKE_INSTALL_DATADIR})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data}/doc/tablemate RENAME copyright)

function(install_compressed source destination)
    cmake_path(GET source FILENAME name)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    cmake_path(ABSOLUTE_PATH source)
    execute_process(COMMAND gzip -9 --no-name INPUT_FILE ${source} OUTPUT_FILE ${packed}
                    COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${packed} DESTINATION ${destination})
endfunction()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/CHANGELOG.md)
execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/debian-changelog INPUT_FILE ${PROJECT_SOURCE_DIR}/CHANGELOG.md
                OUTPUT_VARIABLE changelog COMMAND_ERROR_IS_FATAL ANY)
file(CONFIGURE OUTPUT changelog CONTENT "@changelog@" @ONLY)
install_compressed(${CMAKE_CURRENT_BINARY_DIR}/changelog ${data}/doc/tablemate)
if(TABLEMATE_CLI)
    install_compressed(linux/tablemate-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
endif()
if(TABLEMATE_WINDOW)
    install_compressed(linux/tablemate.1 ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES linux/tablemate.desktop DESTINATION ${data}/applications)
    install(FILES ../tablemate.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
    install(FILES linux/app.tablemate.Tablemate.metainfo.xml DESTINATION ${data}/metainfo)
    install(FILES linux/tablemate-mime.xml DESTINATION ${data}/mime/packages RENAME tablemate.xml)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "desktop companion for Three Man and Ma-Jan")
set(CPACK_PACKAGE_DESCRIPTION
    "Keeps score of the dice game Three Man, and lists the winning\narrangements of Ma-Jan hands.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section "games" would need the programs in /usr/games, and scripts rely on /usr/bin.
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS qt6-qpa-plugins)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-noto-color-emoji, qt6-speech-speechd-plugin, \
qt6-translations-l10n, qt6-wayland, speech-dispatcher-espeak-ng")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-noto-cjk)
